import { applyDecorators } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsByteLength, IsNotEmpty, IsOptional, IsString, MinLength } from 'class-validator';

const MIN_PASSWORD_LENGTH = 8;
const MAX_BYTES = { username: 45, password: 229, phoneNumber: 18, token: 2000 };

const Text = (maxBytes: number): PropertyDecorator =>
  applyDecorators(
    IsString(),
    IsByteLength(0, maxBytes, { message: `$property may have at most ${maxBytes} bytes` }),
  );

const RequiredText = (maxBytes: number, minLength = 1): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: String, minLength, maxLength: maxBytes }),
    IsNotEmpty(),
    MinLength(minLength),
    Text(maxBytes),
  );

const NewPassword = (): PropertyDecorator => RequiredText(MAX_BYTES.password, MIN_PASSWORD_LENGTH);

export class LoginDto {
  @RequiredText(MAX_BYTES.username)
  username!: string;

  @RequiredText(MAX_BYTES.password)
  password!: string;
}

export class RegisterDto {
  @RequiredText(MAX_BYTES.username)
  username!: string;

  @NewPassword()
  password!: string;

  @ApiPropertyOptional({ type: String, maxLength: MAX_BYTES.phoneNumber })
  @IsOptional()
  @Text(MAX_BYTES.phoneNumber)
  phone_number?: string;

  @ApiPropertyOptional({ type: String, description: 'Printed at start; makes the administrator.' })
  @IsOptional()
  @Text(MAX_BYTES.password)
  admin_code?: string;
}

export class RefreshDto {
  @RequiredText(MAX_BYTES.token)
  old_refresh_token!: string;
}

export class PasswordDto {
  @RequiredText(MAX_BYTES.password)
  password!: string;
}

export class ChangePasswordDto {
  @RequiredText(MAX_BYTES.password)
  old_password!: string;

  @NewPassword()
  new_password!: string;
}
