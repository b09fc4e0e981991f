import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsByteLength, IsNotEmpty, IsOptional, IsString, MinLength } from 'class-validator';

const MIN_PASSWORD_LENGTH = 8;

const AtMostBytes = (max: number): PropertyDecorator =>
  IsByteLength(0, max, { message: `$property may have at most ${max} bytes` });

export class LoginDto {
  @ApiProperty()
  @IsNotEmpty()
  @IsString()
  @AtMostBytes(45)
  username!: string;

  @ApiProperty()
  @IsNotEmpty()
  @IsString()
  @AtMostBytes(229)
  password!: string;
}

export class RegisterDto {
  @ApiProperty()
  @IsNotEmpty()
  @IsString()
  @AtMostBytes(45)
  username!: string;

  @ApiProperty({ minLength: MIN_PASSWORD_LENGTH })
  @IsNotEmpty()
  @IsString()
  @MinLength(MIN_PASSWORD_LENGTH)
  @AtMostBytes(229)
  password!: string;

  @ApiPropertyOptional()
  @IsOptional()
  @IsString()
  @AtMostBytes(18)
  phone_number?: string;
}

export class RefreshDto {
  @ApiProperty()
  @IsNotEmpty()
  @IsString()
  old_refresh_token!: string;
}
